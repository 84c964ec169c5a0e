//# allFunctionsCalledOnLoad
import{a,b,c,d}from"./chunk-DWHUBXX2.js";import"./chunk-O2ZFVHDA.js";import"./chunk-3XEGHNL2.js";import"./chunk-J726Y36R.js";import"./chunk-4QTVTGJI.js";import"./chunk-VJWF4IIJ.js";export{c as downloadExport,d as erase,b as signOutEverywhere,a as signOutHere};
//# sourceMappingURL=account-actions-SLEAGU7X.js.map
