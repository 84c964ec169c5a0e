//# allFunctionsCalledOnLoad
import{a,b,c}from"./chunk-OJZALQ7U.js";import"./chunk-A6OEPTK3.js";c();export{b as followGamepads,a as moveFocus};
//# sourceMappingURL=gamepad-24ECW24B.js.map
