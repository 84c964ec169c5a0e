import{a,b}from"./chunk-AXMAQGP5.js";import"./chunk-KX7GCYXS.js";export{b as followGamepads,a as moveFocus};
//# sourceMappingURL=gamepad-QUHDMBRI.js.map
