//# allFunctionsCalledOnLoad
import{a,b,c,d,e}from"./chunk-VVPVXULJ.js";import"./chunk-JKYOTSWD.js";import"./chunk-65Y2CNOJ.js";import"./chunk-ORVEY5M5.js";import"./chunk-VYLGZJF2.js";import"./chunk-KF5YH4PB.js";e();export{c as downloadExport,d as erase,b as signOutEverywhere,a as signOutHere};
//# sourceMappingURL=account-actions-YKIMEHRW.js.map
