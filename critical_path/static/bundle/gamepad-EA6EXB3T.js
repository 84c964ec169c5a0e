import{a,b}from"./chunk-ZU7AWFEI.js";import"./chunk-KBD5JF3W.js";export{b as followGamepads,a as moveFocus};
//# sourceMappingURL=gamepad-EA6EXB3T.js.map
