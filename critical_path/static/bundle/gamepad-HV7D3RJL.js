//# allFunctionsCalledOnLoad
import{a,b}from"./chunk-5NLMKIJY.js";import"./chunk-PCLXCLXJ.js";import"./chunk-SAFBH5AJ.js";import"./chunk-J2YVMSEO.js";export{b as followGamepads,a as moveFocus};
//# sourceMappingURL=gamepad-HV7D3RJL.js.map
