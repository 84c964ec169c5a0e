//# allFunctionsCalledOnLoad
import{a,b,c}from"./chunk-QTTQ33P3.js";import"./chunk-UYYVWYVD.js";c();export{b as followGamepads,a as moveFocus};
//# sourceMappingURL=gamepad-NNFWV2TY.js.map
