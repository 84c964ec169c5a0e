//# allFunctionsCalledOnLoad
import{a,b,c}from"./chunk-GD2IJWQU.js";import"./chunk-QDRYBZMU.js";c();export{b as followGamepads,a as moveFocus};
//# sourceMappingURL=gamepad-SPUAMV2K.js.map
