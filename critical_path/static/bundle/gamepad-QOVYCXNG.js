import{a,b}from"./chunk-K5MQMRCR.js";import"./chunk-FD56SN6O.js";export{b as followGamepads,a as moveFocus};
//# sourceMappingURL=gamepad-QOVYCXNG.js.map
