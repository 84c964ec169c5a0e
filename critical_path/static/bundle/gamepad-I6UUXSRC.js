//# allFunctionsCalledOnLoad
import{a,b}from"./chunk-VIMHAIOR.js";import"./chunk-G6B3PGPA.js";export{b as followGamepads,a as moveFocus};
//# sourceMappingURL=gamepad-I6UUXSRC.js.map
