//# allFunctionsCalledOnLoad
import{a,b,c}from"./chunk-TOG7BGBF.js";import"./chunk-DJOEY5EX.js";import"./chunk-CFEPWEQU.js";import"./chunk-E73VQXPR.js";import"./chunk-MLA7Q5QT.js";import"./chunk-NPRS5A5H.js";import"./chunk-YIC2AQB2.js";import"./chunk-ZODDMIRE.js";import"./chunk-43MJVTOV.js";import"./chunk-2XPNH4WS.js";import"./chunk-UNNH7ODS.js";import"./chunk-6EGSVVXU.js";import"./chunk-3P5KWSM7.js";import"./chunk-J2YVMSEO.js";export{b as askForNewCode,c as offerCode,a as proof};
//# sourceMappingURL=recovery-HX5GH323.js.map
