//# allFunctionsCalledOnLoad
import{a,b,c}from"./chunk-IT5TS6VL.js";import"./chunk-T3T3AAKI.js";c();export{b as followGamepads,a as moveFocus};
//# sourceMappingURL=gamepad-H5S6NUZC.js.map
