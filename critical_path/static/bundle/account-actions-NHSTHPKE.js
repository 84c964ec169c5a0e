//# allFunctionsCalledOnLoad
import{a,b,c,d,e}from"./chunk-2DCIVAVY.js";import"./chunk-UTSTX622.js";import"./chunk-6JCEGPFC.js";import"./chunk-Q4WMPSZA.js";import"./chunk-D5VVR6FU.js";e();export{c as downloadExport,d as erase,b as signOutEverywhere,a as signOutHere};
//# sourceMappingURL=account-actions-NHSTHPKE.js.map
