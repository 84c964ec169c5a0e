//# allFunctionsCalledOnLoad
import{a,b,c}from"./chunk-4HHY3N5Y.js";import"./chunk-KF5YH4PB.js";c();export{b as followGamepads,a as moveFocus};
//# sourceMappingURL=gamepad-MEKPZ2WG.js.map
