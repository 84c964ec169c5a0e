//# allFunctionsCalledOnLoad
import{a,b,c}from"./chunk-B6E7WMBS.js";import"./chunk-FADKE4XV.js";import"./chunk-3XEGHNL2.js";import"./chunk-G6B3PGPA.js";export{a as CurrentPassword,b as askForNewCode,c as offerCode};
//# sourceMappingURL=RecoveryDialogs-2IXB7MJB.js.map
