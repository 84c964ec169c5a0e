import{a,b,c,d,e,f,g}from"./chunk-OVQZH6BB.js";import"./chunk-VMSMLC2Q.js";export{c as isSubscribed,a as isWantedHere,b as obstacle,g as renewSubscription,d as subscribe,f as suspendSubscription,e as unsubscribe};
//# sourceMappingURL=subscription-XMMQPA6F.js.map
