//# allFunctionsCalledOnLoad
import{a,b}from"./chunk-M2VH6SG7.js";import"./chunk-43MJVTOV.js";import"./chunk-3P5KWSM7.js";import"./chunk-J2YVMSEO.js";export{b as followGamepads,a as moveFocus};
//# sourceMappingURL=gamepad-NWSEXQ2T.js.map
