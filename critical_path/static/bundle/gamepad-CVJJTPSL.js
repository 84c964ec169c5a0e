//# allFunctionsCalledOnLoad
import{a,b}from"./chunk-BOWJLO73.js";import"./chunk-UXZA56GM.js";export{b as followGamepads,a as moveFocus};
//# sourceMappingURL=gamepad-CVJJTPSL.js.map
