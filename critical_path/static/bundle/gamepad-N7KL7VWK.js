import{a,b}from"./chunk-2DVOIYTW.js";import"./chunk-P547ADXU.js";export{b as followGamepads,a as moveFocus};
//# sourceMappingURL=gamepad-N7KL7VWK.js.map
