//# allFunctionsCalledOnLoad
import{a,b,c,d,e}from"./chunk-XMGBQ26E.js";import"./chunk-FJLVD2PP.js";import"./chunk-J6E5ONTU.js";import"./chunk-2ND33MVV.js";import"./chunk-6USLNNWZ.js";e();export{c as downloadExport,d as erase,b as signOutEverywhere,a as signOutHere};
//# sourceMappingURL=account-actions-EWUOLO3E.js.map
