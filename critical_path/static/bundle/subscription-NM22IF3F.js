import{a,b,c,d,e,f,g}from"./chunk-RZ2F6FP5.js";import"./chunk-Z36UXDWC.js";export{c as isSubscribed,a as isWantedHere,b as obstacle,g as renewSubscription,d as subscribe,f as suspendSubscription,e as unsubscribe};
//# sourceMappingURL=subscription-NM22IF3F.js.map
