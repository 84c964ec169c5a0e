//# allFunctionsCalledOnLoad
import{a,b,c}from"./chunk-NNRCB336.js";import"./chunk-6USLNNWZ.js";c();export{b as followGamepads,a as moveFocus};
//# sourceMappingURL=gamepad-PPQMBEK7.js.map
