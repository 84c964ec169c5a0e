//# allFunctionsCalledOnLoad
import{a,b}from"./chunk-SVCNNFAA.js";import"./chunk-G5HNDOEX.js";export{b as followGamepads,a as moveFocus};
//# sourceMappingURL=gamepad-OVZ4YB3A.js.map
