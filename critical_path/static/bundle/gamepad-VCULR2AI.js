//# allFunctionsCalledOnLoad
import{a,b}from"./chunk-WF5F3TLL.js";import"./chunk-XSC53XG4.js";export{b as followGamepads,a as moveFocus};
//# sourceMappingURL=gamepad-VCULR2AI.js.map
