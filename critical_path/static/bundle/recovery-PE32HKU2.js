//# allFunctionsCalledOnLoad
import{a,b,c}from"./chunk-EWIRNJDP.js";import"./chunk-DJOEY5EX.js";import"./chunk-FRJYKFEO.js";import"./chunk-VJWRN2WS.js";import"./chunk-MLA7Q5QT.js";import"./chunk-CWX4KZGN.js";import"./chunk-YIC2AQB2.js";import"./chunk-2JXS3TJN.js";import"./chunk-43MJVTOV.js";import"./chunk-2XPNH4WS.js";import"./chunk-UNNH7ODS.js";import"./chunk-AGHM66SK.js";import"./chunk-3P5KWSM7.js";import"./chunk-J2YVMSEO.js";export{b as askForNewCode,c as offerCode,a as proof};
//# sourceMappingURL=recovery-PE32HKU2.js.map
