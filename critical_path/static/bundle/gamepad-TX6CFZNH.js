//# allFunctionsCalledOnLoad
import{a,b,c}from"./chunk-ZUV5BJ4G.js";import"./chunk-KR7QBRN3.js";c();export{b as followGamepads,a as moveFocus};
//# sourceMappingURL=gamepad-TX6CFZNH.js.map
