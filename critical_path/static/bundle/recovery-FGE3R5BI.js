//# allFunctionsCalledOnLoad
import{a as o,b as r,c as s}from"./chunk-H4YNGIV7.js";import"./chunk-JIMMJAVL.js";import"./chunk-DGO2DM6O.js";export{r as askForNewCode,s as offerCode,o as proof};
//# sourceMappingURL=recovery-FGE3R5BI.js.map