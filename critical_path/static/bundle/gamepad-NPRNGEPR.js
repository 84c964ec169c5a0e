//# allFunctionsCalledOnLoad
import{a,b}from"./chunk-ZNFZAZCI.js";import"./chunk-63XS22WD.js";import"./chunk-3XSQBJAO.js";import"./chunk-UNNH7ODS.js";import"./chunk-4THEFVYU.js";import"./chunk-J2YVMSEO.js";export{b as followGamepads,a as moveFocus};
//# sourceMappingURL=gamepad-NPRNGEPR.js.map
