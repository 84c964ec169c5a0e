//# allFunctionsCalledOnLoad
import{a,b,c,d}from"./chunk-XT3BITBR.js";import"./chunk-QU47W255.js";import"./chunk-3XEGHNL2.js";import"./chunk-6YJZEN2K.js";import"./chunk-6G4YPX3O.js";import"./chunk-A7ULKKLN.js";export{c as downloadExport,d as erase,b as signOutEverywhere,a as signOutHere};
//# sourceMappingURL=account-actions-R4C5RVJ2.js.map
