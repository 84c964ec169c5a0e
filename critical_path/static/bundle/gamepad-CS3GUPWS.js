import{a,b}from"./chunk-M4IZMBSO.js";import"./chunk-UNMSJMOU.js";export{b as followGamepads,a as moveFocus};
//# sourceMappingURL=gamepad-CS3GUPWS.js.map
