//# allFunctionsCalledOnLoad
import{a,b,c}from"./chunk-NY2XZSR3.js";import"./chunk-D5VVR6FU.js";c();export{b as followGamepads,a as moveFocus};
//# sourceMappingURL=gamepad-JQDQEFDG.js.map
