import{a,b}from"./chunk-4JGIN4DV.js";import"./chunk-OU445O3X.js";export{b as followGamepads,a as moveFocus};
//# sourceMappingURL=gamepad-FFFP5E73.js.map
