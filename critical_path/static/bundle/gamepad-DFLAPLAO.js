import{a,b}from"./chunk-VSIJSZ5U.js";import"./chunk-J5KKJTNU.js";export{b as followGamepads,a as moveFocus};
//# sourceMappingURL=gamepad-DFLAPLAO.js.map
