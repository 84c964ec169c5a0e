import{a,b,c,d,e,f,g}from"./chunk-VMJE2VDC.js";import"./chunk-KX7GCYXS.js";export{c as isSubscribed,a as isWantedHere,b as obstacle,g as renewSubscription,d as subscribe,f as suspendSubscription,e as unsubscribe};
//# sourceMappingURL=subscription-NEWM7YMS.js.map
