//# allFunctionsCalledOnLoad
import{a,b,c}from"./chunk-MK2D7QDW.js";import"./chunk-MAJUXHFF.js";import"./chunk-3XEGHNL2.js";import"./chunk-UUICQL7T.js";export{a as CurrentPassword,b as askForNewCode,c as offerCode};
//# sourceMappingURL=RecoveryDialogs-NQI7Z4T6.js.map
