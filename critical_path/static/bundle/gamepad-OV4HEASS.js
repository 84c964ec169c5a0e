//# allFunctionsCalledOnLoad
import{a,b}from"./chunk-KQPZ3XSV.js";import"./chunk-HRCEUJEK.js";import"./chunk-Y6YHAVBR.js";import"./chunk-J2YVMSEO.js";export{b as followGamepads,a as moveFocus};
//# sourceMappingURL=gamepad-OV4HEASS.js.map
