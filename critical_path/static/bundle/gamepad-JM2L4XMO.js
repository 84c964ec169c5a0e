import{a,b}from"./chunk-THBIFW2Q.js";import"./chunk-Z2RUNRQ4.js";export{b as followGamepads,a as moveFocus};
//# sourceMappingURL=gamepad-JM2L4XMO.js.map
