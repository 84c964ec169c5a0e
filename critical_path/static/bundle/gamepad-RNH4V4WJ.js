//# allFunctionsCalledOnLoad
import{a,b,c}from"./chunk-OOKMVR4H.js";import"./chunk-GCTS33O6.js";c();export{b as followGamepads,a as moveFocus};
//# sourceMappingURL=gamepad-RNH4V4WJ.js.map
