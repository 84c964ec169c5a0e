import{a,b}from"./chunk-JZZIKCUM.js";import"./chunk-FUCCFZR4.js";export{b as followGamepads,a as moveFocus};
//# sourceMappingURL=gamepad-5VL4XYKZ.js.map
