//# allFunctionsCalledOnLoad
import{a,b,c}from"./chunk-4D4JC4NP.js";import"./chunk-RYN4X62I.js";import"./chunk-3XEGHNL2.js";import"./chunk-BUUU22JF.js";export{a as CurrentPassword,b as askForNewCode,c as offerCode};
//# sourceMappingURL=RecoveryDialogs-XJGYJRT4.js.map
