//# allFunctionsCalledOnLoad
import{a,b,c,d,e}from"./chunk-CFDBT2FC.js";import"./chunk-JJS5HQZB.js";import"./chunk-FNHFDZSS.js";import"./chunk-KXIZC6X4.js";import"./chunk-A6OEPTK3.js";e();export{c as downloadExport,d as erase,b as signOutEverywhere,a as signOutHere};
//# sourceMappingURL=account-actions-L2565JM5.js.map
