//# allFunctionsCalledOnLoad
import{a,b}from"./chunk-WE4G4PBL.js";import"./chunk-YVHRK3ZF.js";import"./chunk-MJGDC7T2.js";import"./chunk-J2YVMSEO.js";export{b as followGamepads,a as moveFocus};
//# sourceMappingURL=gamepad-43KX2JVM.js.map
