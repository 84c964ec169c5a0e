//# allFunctionsCalledOnLoad
import{a,b}from"./chunk-IFUSGYSO.js";import"./chunk-BUUU22JF.js";export{b as followGamepads,a as moveFocus};
//# sourceMappingURL=gamepad-DQKBHDXV.js.map
