import{a,b}from"./chunk-BMQNAYBT.js";import"./chunk-O26AZY2O.js";export{b as followGamepads,a as moveFocus};
//# sourceMappingURL=gamepad-RLILU6QQ.js.map
