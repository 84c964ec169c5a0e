import{a,b,c,d,e,f,g}from"./chunk-FHGNTVWL.js";import"./chunk-Z2RUNRQ4.js";export{c as isSubscribed,a as isWantedHere,b as obstacle,g as renewSubscription,d as subscribe,f as suspendSubscription,e as unsubscribe};
//# sourceMappingURL=subscription-3CNWA3KT.js.map
