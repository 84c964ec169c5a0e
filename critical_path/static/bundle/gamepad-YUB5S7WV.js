import{a,b}from"./chunk-C3WUZ6IL.js";import"./chunk-OREVZTCP.js";export{b as followGamepads,a as moveFocus};
//# sourceMappingURL=gamepad-YUB5S7WV.js.map
