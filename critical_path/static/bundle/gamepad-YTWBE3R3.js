import{a,b}from"./chunk-OKDOKWRS.js";import"./chunk-FAGN3S5S.js";export{b as followGamepads,a as moveFocus};
//# sourceMappingURL=gamepad-YTWBE3R3.js.map
