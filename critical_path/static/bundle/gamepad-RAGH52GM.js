//# allFunctionsCalledOnLoad
import{a,b}from"./chunk-PBJMAST7.js";import"./chunk-UUICQL7T.js";export{b as followGamepads,a as moveFocus};
//# sourceMappingURL=gamepad-RAGH52GM.js.map
