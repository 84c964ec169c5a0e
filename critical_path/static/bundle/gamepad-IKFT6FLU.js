//# allFunctionsCalledOnLoad
import{a,b}from"./chunk-KWOKHV7X.js";import"./chunk-A7ULKKLN.js";export{b as followGamepads,a as moveFocus};
//# sourceMappingURL=gamepad-IKFT6FLU.js.map
