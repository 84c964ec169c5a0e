import{a,b}from"./chunk-K2G2QDVF.js";import"./chunk-VMSMLC2Q.js";export{b as followGamepads,a as moveFocus};
//# sourceMappingURL=gamepad-P3QNK4GR.js.map
