//# allFunctionsCalledOnLoad
import{a,b}from"./chunk-5S5X6KTA.js";import"./chunk-VJWF4IIJ.js";export{b as followGamepads,a as moveFocus};
//# sourceMappingURL=gamepad-U53Y2TAH.js.map
