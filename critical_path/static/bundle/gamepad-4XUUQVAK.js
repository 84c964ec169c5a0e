import{a,b}from"./chunk-WX7Q3SCX.js";import"./chunk-CJUOFIRL.js";export{b as followGamepads,a as moveFocus};
//# sourceMappingURL=gamepad-4XUUQVAK.js.map
