//# allFunctionsCalledOnLoad
import{a,b,c}from"./chunk-KFPLZS5L.js";import"./chunk-VOUPQN5Q.js";c();export{b as followGamepads,a as moveFocus};
//# sourceMappingURL=gamepad-Q6KEEXOY.js.map
