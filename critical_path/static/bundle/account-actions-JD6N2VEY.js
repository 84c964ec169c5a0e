//# allFunctionsCalledOnLoad
import{a,b,c,d,e}from"./chunk-PDOHYI57.js";import"./chunk-J6DUDAZB.js";import"./chunk-ESQNDJJK.js";import"./chunk-3Z6X4AU3.js";import"./chunk-T3T3AAKI.js";e();export{c as downloadExport,d as erase,b as signOutEverywhere,a as signOutHere};
//# sourceMappingURL=account-actions-JD6N2VEY.js.map
