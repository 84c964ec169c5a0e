//# allFunctionsCalledOnLoad
import{a,b,c,d,e}from"./chunk-S2QCBFIB.js";import"./chunk-SL5SGXEC.js";import"./chunk-3QNE3HEQ.js";import"./chunk-Y6LINGHA.js";import"./chunk-VOUPQN5Q.js";e();export{c as downloadExport,d as erase,b as signOutEverywhere,a as signOutHere};
//# sourceMappingURL=account-actions-BIBZR2HY.js.map
